function found = keys(self)
  found = self.keys;
end
