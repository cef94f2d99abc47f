function matlab_error(varargin)
  % An error that MATLAB would raise. croupier_caught knows it by this function's name.
  if nargin == 1 && ischar(varargin{1})
    error('%s', varargin{1});
  else
    error(varargin{:});
  end
end
