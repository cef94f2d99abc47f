function answer = lt(left, right)
  answer = order(left, right) < 0;
end
