function matlab_assert(condition, varargin)
  if isempty(condition) || ~all(condition(:))
    if nargin == 1
      varargin = {'Assertion failed.'};
    end
    matlab_error(varargin{:});
  end
end
