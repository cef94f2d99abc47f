function count = length(self)
  count = length(self.texts);
end
