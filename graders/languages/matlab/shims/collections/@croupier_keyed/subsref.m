function value = subsref(self, path)
  for k = find(strcmp({path(1:min(2, end)).type}, '()'))
    path(k).subs = croupier_plain_cells(path(k).subs);
  end
  if path(1).type(1) == '(' && ~isKey(self.map, path(1).subs{1})
    matlab_error('The specified key is not present in this container.');
  end
  value = croupier_outside(@subsref, self.map, path);
end
