function lengths = strlength(text)
  lengths = cellfun('numel', croupier_texts(croupier_each(@(one) one, text)));
end
