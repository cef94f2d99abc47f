function found = keys(self)
  found = keys(self.map);
end
