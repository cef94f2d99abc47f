function answer = gt(left, right)
  answer = order(left, right) > 0;
end
