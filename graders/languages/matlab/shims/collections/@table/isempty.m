function answer = isempty(self)
  answer = any(size(self) == 0);
end
