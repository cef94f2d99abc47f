function text = croupier_glyphs(text, direction)
  % Swap suits and dice for the control codes that stand for them ('in'), or back. expressions.py has the same table.
  glyphs = {'♠', '♡', '♢', '♣', '♤', '♥', '♦', '♧', '⚀', '⚁', '⚂', '⚃', '⚄', '⚅', '●', '○', '•'};
  codes = char([14:26, 28:31]);
  if strcmp(direction, 'in')
    for k = 1:numel(codes)
      text = strrep(text, glyphs{k}, codes(k));
    end
  else
    for k = find(any(codes == text(:), 1))
      text = strrep(text, codes(k), glyphs{k});
    end
  end
end
