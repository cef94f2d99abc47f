function found = values(self)
  found = self.values;
end
