function values = croupier_shape(varargin)
  % Zeros, of the size and class that a random function was asked for.
  try
    values = zeros(varargin{:});
  catch
    if any(cellfun(@(extent) isnumeric(extent) && any(extent ~= fix(extent)), varargin))
      matlab_error('Size inputs must be integers.');
    end
    varargin = croupier_plain_cells(varargin);
    values = zeros(varargin{:});
  end
end
