function [text, complaint] = matlab_sprintf(template, varargin)
  text = croupier_format(template, varargin{:});
  complaint = '';
  if isobject(template)
    text = string(text);
  end
end
