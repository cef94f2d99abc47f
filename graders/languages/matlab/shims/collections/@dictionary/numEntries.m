function count = numEntries(self)
  count = numel(self.keys);
end
