function total = nansum(values, varargin)
  values(isnan(values)) = 0;
  total = sum(values, varargin{:});
end
