function values = unifrnd(lowest, highest, varargin)
  values = lowest + (highest - lowest) .* rand(varargin{:});
end
