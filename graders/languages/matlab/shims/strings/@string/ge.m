function answer = ge(left, right)
  answer = order(left, right) >= 0;
end
