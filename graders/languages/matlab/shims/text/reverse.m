function text = reverse(text)
  text = croupier_each(@fliplr, text);
end
