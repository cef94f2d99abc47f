function text = extractAfter(text, bound)
  text = croupier_each(@(one) one(nthargout(2, @croupier_bound, one, bound) + 1:end), text);
end
