function values = croupier_shape(varargin)
  % Zeros, of the size and class that a random function was asked for.
  for k = find(cellfun('isnumeric', varargin))
    if any(varargin{k} ~= fix(varargin{k}))
      matlab_error('Size inputs must be integers.');
    end
  end
  varargin = croupier_plain_cells(varargin);
  values = zeros(varargin{:});
end
