function numbers = double(self)
  numbers = reshape(str2double(cellstr(self)), size(self.texts));
end
