function croupier_show(text)
  if any(text < 32 & text > 13)
    text = croupier_glyphs(text, 'out');
  end
  fputs(1, text);
end
