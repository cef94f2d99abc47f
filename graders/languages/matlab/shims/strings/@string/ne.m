function answer = ne(left, right)
  answer = ~eq(left, right);
end
