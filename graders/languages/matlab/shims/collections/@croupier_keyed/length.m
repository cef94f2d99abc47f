function count = length(self)
  count = length(self.map);
end
