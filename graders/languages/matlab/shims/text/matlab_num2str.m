function text = matlab_num2str(value, varargin)
  if nargin == 1 && isscalar(value) && isnumeric(value) && value == fix(value) && abs(value) < 1e15
    text = sprintf('%d', value);  % twenty times quicker
  elseif nargin == 2 && isscalar(value) && isnumeric(value) && ischar(varargin{1})
    text = strtrim(croupier_format(varargin{1}, value));
  else
    text = num2str(value, varargin{:});
  end
end
