function text = matlab_sprintf(template, varargin)
  text = croupier_format(template, varargin{:});
  if isobject(template)
    text = string(text);
  end
end
