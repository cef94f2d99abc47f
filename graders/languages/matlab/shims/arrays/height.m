function count = height(value)
  count = size(value, 1);
end
