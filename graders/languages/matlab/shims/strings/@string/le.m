function answer = le(left, right)
  answer = order(left, right) <= 0;
end
