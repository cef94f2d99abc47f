function answer = isempty(self)
  answer = length(self.map) == 0;
end
