function answer = isempty(self)
  answer = isempty(self.texts);
end
