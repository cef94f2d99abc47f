function self = subsasgn(self, path, value)
  if ~isobject(self)
    self = string(self);
  end
  if path(1).type(1) == '.' || numel(path) > 1 && path(1).type(1) == '('
    croupier_lacks('this kind of assignment into a string');
  end
  texts = self.texts;
  if ~iscell(texts)
    texts = {};  % Octave made this blank object for a field that did not exist
  end
  if numel(path) > 1
    texts = subsasgn(texts, path, value);
  elseif isnumeric(value) && size_equal(value, [])
    texts(path.subs{:}) = [];
  else
    texts(path.subs{:}) = croupier_texts(value);
  end
  self.texts = texts;
end
