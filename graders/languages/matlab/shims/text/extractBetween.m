function text = extractBetween(text, from, to)
  if isnumeric(from)
    text = croupier_each(@(one) one(from:to), cellstr(text));
  else
    text = extractBefore(extractAfter(cellstr(text), from), to);
  end
end
