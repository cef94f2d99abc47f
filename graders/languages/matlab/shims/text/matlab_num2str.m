function text = matlab_num2str(value, varargin)
  if nargin == 1 && isscalar(value) && isnumeric(value) && value == fix(value) && abs(value) < 1e15
    text = sprintf('%d', value);  % twenty times quicker
  else
    text = num2str(value, varargin{:});
  end
end
