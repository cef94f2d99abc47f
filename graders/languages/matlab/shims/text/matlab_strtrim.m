function text = matlab_strtrim(text)
  if ischar(text) && all(text(:) > ' ') && ~isempty(text)
    return  % as for most keys, and four times quicker
  end
  text = strtrim(text);
end
