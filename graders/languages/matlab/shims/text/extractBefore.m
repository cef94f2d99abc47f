function text = extractBefore(text, bound)
  text = croupier_each(@(one) one(1:croupier_bound(one, bound) - 1), text);
end
