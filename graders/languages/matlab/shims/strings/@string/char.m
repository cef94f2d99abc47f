function text = char(self)
  text = char(cellstr(self));
end
