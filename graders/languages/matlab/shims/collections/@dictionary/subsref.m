function value = subsref(self, path)
  if path(1).type(1) == '.'
    croupier_lacks(sprintf('`.%s` on a dictionary', path(1).subs));
  end
  [are_known, places] = isKey(self, path(1).subs{1});
  if ~all(are_known(:))
    matlab_error('Key not found.');
  end
  known = self.values;
  value = reshape(known(places), size(places));
  if path(1).type(1) == '{'
    value = value{1};
  end
  if numel(path) > 1
    value = subsref(value, path(2:end));
  end
end
