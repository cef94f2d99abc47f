function count = matlab_fprintf(first, varargin)
  if ischar(first) || isobject(first)
    text = croupier_format(first, varargin{:});
  elseif nargin == 1 || ~isscalar(first) || iscell(first)
    matlab_error('Error using fprintf: invalid format or file identifier.');
  else
    text = croupier_format(varargin{:});
    if first ~= 1 && first ~= 2
      fputs(first, text);
      text = '';
    end
  end
  croupier_show(text);
  if nargout
    count = numel(text);
  end
end
