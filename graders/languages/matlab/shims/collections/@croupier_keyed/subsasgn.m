function self = subsasgn(self, path, value)
  path(1).subs = croupier_plain_cells(path(1).subs);
  croupier_outside(@subsasgn, self.map, path, value);
end
