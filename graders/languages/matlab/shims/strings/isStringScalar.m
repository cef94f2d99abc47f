function answer = isStringScalar(value)
  answer = isstring(value) && isscalar(value);
end
