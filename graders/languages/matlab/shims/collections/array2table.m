function result = array2table(values, varargin)
  parts = arrayfun(@(k) values(:, k), 1:columns(values), 'UniformOutput', false);
  result = table(parts{:}, varargin{:});
end
