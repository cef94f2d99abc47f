function places = matlab_strfind(within, pattern, varargin)
  % MATLAB's also finds a run of numbers, as in a test for a straight.
  if iscell(within) || ischar(within) && ischar(pattern)
    places = strfind(within, pattern, varargin{:});
    return
  elseif rows(within) > 1
    matlab_error('Input strings must have one row.');
  end
  places = [];
  for k = 1:numel(within) - numel(pattern) + 1
    if all(within(k:k + numel(pattern) - 1) == pattern)
      places(end + 1) = k;
    end
  end
end
