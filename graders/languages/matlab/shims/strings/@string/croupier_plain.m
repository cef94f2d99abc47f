function value = croupier_plain(self)
  if isscalar(self.texts)
    value = ['', self.texts{1}];
  else
    value = cellstr(self);
  end
end
