function values = unidrnd(highest, varargin)
  values = randi(highest, varargin{:});
end
