function values = croupier_shape(varargin)
  % Zeros, of the size and class that a random function was asked for.
  try
    values = zeros(varargin{:});
  catch
    varargin = croupier_plain_cells(varargin);
    like = find(strcmpi(varargin, 'like'), 1);
    if ~isempty(like)
      if ~isreal(varargin{end})
        croupier_lacks('complex random numbers');
      end
      varargin = [varargin(1:like - 1), class(varargin{end})];
    end
    if any(cellfun(@(extent) isnumeric(extent) && any(extent ~= fix(extent)), varargin))
      matlab_error('Size inputs must be integers.');
    end
    values = zeros(varargin{:});
  end
end
