function last = end(self, position, ~)
  last = size(self, position);
end
