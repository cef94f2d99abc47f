function lines = splitlines(text)
  lines = split(text, "\n");
end
