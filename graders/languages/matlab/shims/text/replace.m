function text = replace(text, old, new)
  old = cellstr(string(old));
  new = cellstr(string(new));
  text = croupier_each(@(one) replaced(one, old, new), text);
end

function text = replaced(text, old, new)
  [found, between] = regexp(text, croupier_any_of(old), 'match', 'split');
  [~, which] = ismember(found, old);
  pieces = [between; [new(min(which, end))(:)', {''}]];
  text = [pieces{:}];
end
