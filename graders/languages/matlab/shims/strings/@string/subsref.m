function value = subsref(self, path)
  if path(1).type(1) == '.'
    croupier_lacks(sprintf('`.%s` on a string', path(1).subs));
  end
  self.texts = self.texts(path(1).subs{:});
  if path(1).type(1) == '('
    value = self;
  elseif isscalar(self.texts)
    value = self.texts{1};
  else
    croupier_lacks('several strings taken at once with braces');
  end
  if numel(path) > 1
    value = subsref(value, path(2:end));
  end
end
