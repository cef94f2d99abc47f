function count = matlab_fprintf(first, varargin)
  stream = 1;
  if ischar(first) || isobject(first) || isempty(first) && nargin == 1
    text = croupier_format(first, varargin{:});
  elseif nargin == 1 || ~isscalar(first) || iscell(first) || ~is_open(first)
    matlab_error('Error using fprintf: invalid format or file identifier.');
  else
    text = croupier_format(varargin{:});
    stream = first;
  end
  if stream > 2
    fputs(stream, text);
  else
    croupier_show(text);
  end
  if nargout
    count = numel(text);
  end
end

function answer = is_open(stream)
  answer = stream == 1 || stream == 2 || any(stream == croupier_streams());
end
