function values = table2array(self)
  values = horzcat(self.columns{:});
end
