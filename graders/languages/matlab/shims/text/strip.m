function text = strip(text, varargin)
  [side, filler] = croupier_side('both', varargin);
  run = merge(filler == ' ', '\s+', [croupier_any_of(filler) '+']);
  ends = struct('left', ['^' run], 'right', [run '$'], 'both', ['^' run '|' run '$']);
  text = regexprep(text, ends.(side), '');
end
