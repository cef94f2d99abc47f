function count = width(value)
  count = size(value, 2);
end
