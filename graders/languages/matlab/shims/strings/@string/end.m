function last = end(self, position, count)
  extents = [size(self.texts), ones(1, count)];
  last = merge(position < count, extents(position), prod(extents(position:end)));
end
